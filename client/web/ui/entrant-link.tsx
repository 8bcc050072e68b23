export const EntrantLink = ({ name }: { name: string }) => (
  <a class="name" href={`#/entrants/${encodeURIComponent(name)}`}>
    <bdi>{name}</bdi>
  </a>
);
