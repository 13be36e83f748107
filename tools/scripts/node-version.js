/**
 * Why a version of Node cannot build the repository, or undefined if it can. The limits are those of Vite.
 * @param {string} version Such as `20.11.1`.
 */
export function nodeVersionProblem(version) {
  const [major, minor] = version.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return undefined;
  return `Building subtexel needs Node 20.19 or a later Node 20, or Node 22.12 or later, but this is Node ${version}.\nInstall a current release from https://nodejs.org and run the command again.`;
}
