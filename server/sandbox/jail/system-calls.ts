/** A system call's number on x86-64, and on ARM64 if it exists there. */
export type Numbers = readonly [x64: number, arm64?: number];

/** The calls that a jailed program may make with any arguments. */
// biome-ignore format: a row for each call would hide the groups
export const ALLOWED: Record<string, Numbers> = {
  // Files.
  read: [0, 63], write: [1, 64], readv: [19, 65], writev: [20, 66], pread64: [17, 67], pwrite64: [18, 68], open: [2],
  openat: [257, 56], close: [3, 57], lseek: [8, 62], stat: [4], lstat: [6], fstat: [5, 80], newfstatat: [262, 79],
  statx: [332, 291], statfs: [137, 43], fstatfs: [138, 44], access: [21], faccessat: [269, 48],
  faccessat2: [439, 439], readlink: [89], readlinkat: [267, 78], getdents64: [217, 61], getcwd: [79, 17],
  chdir: [80, 49], fchdir: [81, 50], mkdir: [83], mkdirat: [258, 34], rmdir: [84], unlink: [87], unlinkat: [263, 35],
  rename: [82], renameat: [264, 38], ftruncate: [77, 46], fsync: [74, 82], fdatasync: [75, 83], chmod: [90],
  fchmod: [91, 52], fchmodat: [268, 53], utimensat: [280, 88], umask: [95, 166], dup: [32, 23], dup2: [33],
  dup3: [292, 24],
  // Pipes, and waiting for them.
  pipe: [22], pipe2: [293, 59], eventfd2: [290, 19], sendto: [44, 206], recvfrom: [45, 207], getsockname: [51, 204],
  poll: [7], ppoll: [271, 73], select: [23], pselect6: [270, 72], epoll_create1: [291, 20], epoll_ctl: [233, 21],
  epoll_wait: [232], epoll_pwait: [281, 22],
  // Memory.
  brk: [12, 214], munmap: [11, 215], mremap: [25, 216], mprotect: [10, 226], madvise: [28, 233], msync: [26, 227],
  // Threads and signals.
  futex: [202, 98], set_robust_list: [273, 99], set_tid_address: [218, 96], rseq: [334, 293], arch_prctl: [158],
  sched_yield: [24, 124], sched_getaffinity: [204, 123], getcpu: [309, 168], rt_sigaction: [13, 134],
  rt_sigprocmask: [14, 135], rt_sigreturn: [15, 139], rt_sigsuspend: [130, 133], rt_sigtimedwait: [128, 137],
  sigaltstack: [131, 132], restart_syscall: [219, 128], pause: [34], alarm: [37], setitimer: [38, 103],
  getitimer: [36, 102], exit: [60, 93], exit_group: [231, 94],
  // Time, chance and facts about itself.
  clock_gettime: [228, 113], clock_getres: [229, 114], clock_nanosleep: [230, 115], nanosleep: [35, 101],
  gettimeofday: [96, 169], time: [201], times: [100, 153], getrusage: [98, 165], getrandom: [318, 278],
  uname: [63, 160], sysinfo: [99, 179], getpid: [39, 172], getppid: [110, 173], gettid: [186, 178],
  getuid: [102, 174], geteuid: [107, 175], getgid: [104, 176], getegid: [108, 177], getresuid: [118, 148],
  getresgid: [120, 150], getrlimit: [97, 163],
  // The jail's own programs need these to take rights away and start the bot. None can give a right back.
  execve: [59, 221], wait4: [61, 260], prlimit64: [302, 261], setrlimit: [160, 164], setresuid: [117, 147],
  setresgid: [119, 149], setgroups: [116, 159], capget: [125, 90], capset: [126, 91],
};

/** The calls that `filter.ts` has a rule for. */
export const RULED = {
  clone: [56, 220],
  fork: [57],
  vfork: [58],
  socket: [41, 198],
  socketpair: [53, 199],
  mmap: [9, 222],
  tgkill: [234, 131],
  fcntl: [72, 25],
  ioctl: [16, 29],
  prctl: [157, 167],
} as const satisfies Record<string, Numbers>;
