import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import { browserNotices, textAreas } from './scripts/text-plugins.ts';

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
    browserNotices(),
    react(),
    offline(mode === 'sketch'),
    compression({ algorithms: mode === 'sketch' ? ['gzip'] : ['gzip', 'brotliCompress'] }),
  ],
  worker: { format: 'es' },
  build: {
    // src/web/public/old-browser.js tells older ones so.
    target: ['safari16.4', 'ios16.4', 'chrome117', 'firefox121'],
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows files from the app's own origin only.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // Otherwise ui/index.ts brings every part to the start page, for the sake of its styles.
      treeshake: { moduleSideEffects: [{ test: /src\/web\/ui\/[\w-]+\.tsx?$/, sideEffects: false }] },
    },
  },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:3000', ws: true } } },
}));
