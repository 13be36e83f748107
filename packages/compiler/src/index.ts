export type { Finding, KernelThread, Place } from './findings.js';
