/** Starting the program and the browser. */
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const built = (name) => fileURLToPath(new URL(`../../../../build/bin/${name}`, import.meta.url));

export const kith = process.env.KITH ?? built('kith');
export const game = process.env.KITH_GAME ?? built('inspected-game');

export function chromiumPath() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!found) throw new Error('there is no Chromium on the PATH; install it, or set CHROMIUM');
  return found;
}

/** Resolves once it has said where its page is. */
export function launch(program, args, cwd, models = 'none') {
  const env = { ...process.env, KITH_MODELS: models };
  const child = spawn(program, args, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', (status) => reject(new Error(`${program} ended with ${status}`)));
    child.stdout.on('data', (text) => {
      const url = /http:[^\s"]+/.exec(text)?.[0];
      if (!url) return;
      const post = async (route, fields) => {
        const request = {
          method: 'POST',
          headers: { 'Content-Type': 'application/json' },
          body: JSON.stringify(fields),
        };
        return (await fetch(new URL(`api/${route}`, url), request)).json();
      };
      const ask = async (path) => (await post('ask', { paths: [path] })).answers[0].ok;
      resolve({ url, post, ask, stop: () => child.kill() });
    });
  });
}
