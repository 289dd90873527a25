import { existsSync } from 'node:fs';
import { findChromium } from './chromium.mjs';
import { fail, run } from './set-up.mjs';

const HOW_TO_INSTALL = `The tests need Chromium or Chrome, and it could not be installed for you. Do one of these, then run them again:
  sudo apt-get install chromium         (Debian)
  npx playwright install --with-deps chromium
  export CHROMIUM_PATH=/path/to/chrome`;

function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  return (
    run('apt-get', ['update', '-qq']) &&
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], { env })
  );
}

export async function ensureChromium() {
  const found = findChromium();
  if (found && !existsSync(found)) fail(`CHROMIUM_PATH names ${found}, which doesn't exist.`);
  const { chromium } = await import('playwright');
  if (found || existsSync(chromium.executablePath())) return;
  console.error('Installing Chromium…');
  if (installFromDebian() && findChromium()) return;
  if (!run('playwright', ['install', 'chromium'])) fail(HOW_TO_INSTALL);
}
