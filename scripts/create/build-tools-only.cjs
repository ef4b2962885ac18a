// A pnpm hook. The packages are compiled file by file, so a build needs none of what they import.
const ROOT_TOOLS = ['tsup', 'typescript', '@types/node'];
// What `vitrine upgrade` imports, as it runs from that build.
const FOR_UPGRADE = ['semver', 'tinyglobby', 'yaml'];

const pick = (ranges = {}, keep) =>
  Object.fromEntries(Object.entries(ranges).filter(([name]) => keep(name)));

function readPackage(manifest) {
  const { name, dependencies, devDependencies, peerDependencies = {} } = manifest;
  if (name === 'vitrine-monorepo') {
    return {
      ...manifest,
      devDependencies: pick(devDependencies, (each) => ROOT_TOOLS.includes(each)),
    };
  }
  if (!name?.startsWith('@vitrine/')) return manifest;
  return {
    ...manifest,
    dependencies: pick(
      dependencies,
      (each) => each.startsWith('@vitrine/') || FOR_UPGRADE.includes(each),
    ),
    devDependencies: pick(devDependencies, (each) => !(each in peerDependencies)),
    peerDependencies: {},
  };
}

module.exports = { hooks: { readPackage } };
