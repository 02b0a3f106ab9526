import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';

/** Makes each module announce the areas of text that it names, so that they load with it and not in mid-play. */
const textAreas = (): Plugin => ({
  name: 'text-areas',
  transform(code, id) {
    if (!/src\/web\/.*\.tsx?$/.test(id)) return null;
    const calls = code.matchAll(/\b(?:useText\(|textOf\(|textIn\([^,]+,\s*)(['"][\w/-]+['"])\)/g);
    const areas = [...new Set([...calls].map(([, area]) => area))];
    if (areas.length === 0) return null;
    return { code: `${code}\nimport { needText } from '/text/index.ts';\nneedText(${areas.join()});`, map: null };
  },
});

const offline = (disable: boolean) =>
  VitePWA({
    disable,
    strategies: 'injectManifest',
    srcDir: 'platform/offline',
    filename: 'sw.ts',
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Spieltisch',
      short_name: 'Spieltisch',
      description: 'Black Jack and Ramser, with friends or bots. No account, play money only.',
      display: 'standalone',
      background_color: '#08231a',
      theme_color: '#08231a',
      categories: ['games'],
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-full.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    injectManifest: { globPatterns: ['**/*.{html,js,css,svg,webp,woff2,json,wasm}'], rollupFormat: 'iife' },
  });

export default defineConfig(({ mode }) => ({
  root: 'src/web',
  // Relative, so that the same build works from any static host and under any sub-path.
  base: './',
  cacheDir: '../../.cache/vite',
  // `vite build --mode sketch` is quicker, and leaves out the service worker.
  plugins: [
    textAreas(),
    react(),
    offline(mode === 'sketch'),
    compression({ algorithms: mode === 'sketch' ? ['gzip'] : ['gzip', 'brotliCompress'] }),
  ],
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows files from the app's own origin only.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:3000', ws: true } } },
}));
