import js from "@eslint/js";
import globals from "globals";

// Scripts that are older than the checks. Take one off this list when you rework it.
const UNCHECKED = [
  "benchmarks/gestures.js",
  "svm_ui/frontend/libraries.js",
  "svm_ui/frontend/plot/legend.js",
  "svm_ui/frontend/plot/picker.js",
  "svm_ui/frontend/plot/touch.js",
];

const typeChecked = {
  create: (context) => ({
    Program(node) {
      if (!context.sourceCode.text.startsWith("// @ts-check\n")) context.report({ node, message: "Begin with // @ts-check, so that tsc checks this script." });
    },
  }),
};

export default [
  { ignores: [".*/", "build/", "dist/", "svm_ui/frontend/built/", ...UNCHECKED] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: ["error", "smart"],
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "AssignmentExpression > MemberExpression.left[property.name=/^on[a-z]+$/], Property[key.name=/^onkey/]",
          message: "An on… handler that returns false cancels its event. Use addEventListener.",
        },
      ],
    },
  },
  { files: ["svm_ui/**", "scripts/**", "benchmarks/**"].map((folder) => `${folder}/*.{js,mjs}`), plugins: { local: { rules: { typeChecked } } }, rules: { "local/typeChecked": "error" } },
];
