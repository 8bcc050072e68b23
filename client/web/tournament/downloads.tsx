/** Standings are public, so a plain link does. */
export const Downloads = ({ id }: { id: string }) => (
  <>
    <a class="button" href={`api/tournaments/${id}/standings.csv`} download="standings.csv">
      Standings as CSV
    </a>
    <a class="button" href={`api/tournaments/${id}/standings.json`} download="standings.json">
      JSON
    </a>
  </>
);
