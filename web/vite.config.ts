import { defineConfig } from "vite";
import { catalogues } from "./plugins/catalogues.js";

export default defineConfig({
  plugins: [catalogues()],
  build: {
    outDir: "../src/cairn/server/page",
    emptyOutDir: true,
    // The content security policy allows no font as a data: address.
    assetsInlineLimit: 0,
    // The wait for the catalogue would otherwise split the lobby's code into some thirty files.
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups: [{ name: "lobby", tags: ["$initial"] }] } },
    },
    // three.js is one large chunk, which only the rock loads.
    chunkSizeWarningLimit: 800,
    // Older targets rewrite light-dark() in a way that ignores the player's choice of theme.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
  },
});
