import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/kilowatt/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0, // the content security policy allows no data: fonts
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    target: "es2022",
  },
});
