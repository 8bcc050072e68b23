import { useEffect, useErrorBoundary } from "preact/hooks";

const RECOVERY_MS = 3000;

/** A page that throws would stay frozen, and nobody stands by a projector to reload it. */
export function useRecovery(): boolean {
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  useEffect(() => void (error && setTimeout(retry, RECOVERY_MS)), [error]);
  return error !== undefined;
}
