import { defineConfig } from 'vite';

// The library embeds exactly index.html, page.js, page.css and tap.js.
export default defineConfig({
  base: './',
  build: {
    target: 'es2022',
    modulePreload: false,
    rollupOptions: {
      input: { page: 'index.html', tap: 'src/voice/tap.ts' },
      output: { entryFileNames: '[name].js', assetFileNames: 'page[extname]' },
    },
  },
});
