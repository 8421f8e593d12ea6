export default {
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["zzpf.ts"],
    testTimeout: 200000,
    maxWorkers: 2,
    isolate: false,
  },
};
