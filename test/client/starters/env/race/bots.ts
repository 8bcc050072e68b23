export default { steady: { act: () => 2 } };
