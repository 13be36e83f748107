/** The sources could not be built. The message is clang's, or says what is not supported or not installed. */
export class CompileError extends Error {
  override readonly name = 'CompileError';
}

/** An error in the form of the findings: where, what, and the fix on a line of its own. */
export function refusal(problem: string, help: string, place?: string): CompileError {
  return new CompileError(`${place ? `${place}: ` : ''}error: ${problem}\n  help: ${help}`);
}
