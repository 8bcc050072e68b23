/** Of one hand-in against one benchmark. */
export const USUAL_MATCHES = 10;
export const MATCH_LIMIT = 200;

export const BENCHMARK_LIMIT = 8;
