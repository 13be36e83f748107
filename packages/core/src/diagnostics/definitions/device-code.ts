// Mistakes in the kernels of a compiled C++ program. Every export is a diagnostic, with an entry in the catalog.

// oxlint-disable-next-line unicorn/require-module-specifiers
export {};
