// CPU time to the nanosecond. /proc has it only for living threads, and for a whole process only in steps of 10 ms.
import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';

/** Node cannot read another process's CPU clock. Its number is the one that clock_getcpuclockid() gives on Linux. */
const readClocks = 'import sys, time; print(sum(time.clock_gettime_ns(~int(pid) << 3 | 2) for pid in sys.argv[1:]))';
const cpuOf = (pids) => Number(execFileSync('python3', ['-I', '-S', '-c', readClocks, ...pids.map(String)])) / 1e6;

/** Longer than Patchbay puts off writing its call history and its cache. */
export const deferralMilliseconds = 700;

/** The milliseconds that the processes have used, once what they put off is done: they then use under 3% of a core. */
export async function settledCpu(pids) {
  if (pids.length === 0) return 0;
  let before = cpuOf(pids);
  for (let round = 0; round < 200; round++) {
    await pause(deferralMilliseconds);
    const now = cpuOf(pids);
    if (now - before < 0.03 * deferralMilliseconds) return now;
    before = now;
  }
  throw new Error('The processes do not come to rest.');
}
