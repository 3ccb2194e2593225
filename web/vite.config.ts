import browserslistToEsbuild from "browserslist-to-esbuild";
import hasPseudo from "css-has-pseudo";
import type { Plugin } from "postcss";
import nesting from "postcss-nesting";
import { defineConfig } from "vite";

const MIX = /color-mix\(in srgb, (\S+) (\d+)%, (var\([^)]*\)|\w+)\)/g;

/** Safari before 16.2 cannot mix colours, and no tool can mix variables for it. It gets the larger part. */
const unmixedColours: Plugin = {
  postcssPlugin: "unmixed-colours",
  Once(root, { AtRule }) {
    root.walkDecls((declaration) => {
      const value = declaration.value.replace(MIX, (_, first, share, second) =>
        Number(share) >= 50 ? first : second,
      );
      if (value === declaration.value) return;
      const params = "not (color: color-mix(in srgb, red, blue))";
      const fallback = new AtRule({ name: "supports", params });
      declaration.after(fallback.append(declaration.clone({ value })));
    });
  },
};

export default defineConfig({
  css: { postcss: { plugins: [unmixedColours, nesting(), hasPseudo()] } },
  build: {
    // The oldest browsers are the `browserslist` of package.json.
    target: browserslistToEsbuild(),
    // Unlike esbuild, it rewrites light-dark() for them.
    cssMinify: "lightningcss",
    outDir: "../src/wardroom/server/static",
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
  },
});
