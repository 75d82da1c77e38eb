import { zipSync } from 'fflate';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import project from '../../package.json' with { type: 'json' };

const [outDir = 'dist/packages'] = process.argv.slice(2);
mkdirSync(outDir, { recursive: true });

for (const browser of ['chrome', 'firefox']) {
  const root = join('dist', browser);
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const files = Object.fromEntries(
    paths.map((path) => [relative(root, path).replaceAll(sep, '/'), readFileSync(path)]),
  );

  // The store assigns its own id, and refuses a package that brings one.
  const { key: _, ...manifest } = JSON.parse(String(files['manifest.json']));
  files['manifest.json'] = Buffer.from(JSON.stringify(manifest, null, 2));

  const zip = join(outDir, `${project.name}-${browser}-${project.version}.zip`);
  writeFileSync(zip, zipSync(files, { level: 9 }));
  console.log(zip);
}
