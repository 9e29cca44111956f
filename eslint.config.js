import js from '@eslint/js'
import stylistic from '@stylistic/eslint-plugin'
import globals from 'globals'

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  { ignores: ['web/**'], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ['**/*.cjs'], languageOptions: { globals: globals.node } },
  // Tests of pages hand functions to the browser.
  { files: ['web/**/*.js', 'tests/pages/**/*.js'], languageOptions: { globals: globals.browser } },
  {
    plugins: { stylistic },
    rules: {
      'stylistic/indent': ['error', 2, { SwitchCase: 1 }],
      'stylistic/quotes': ['error', 'single', { avoidEscape: true }],
      'stylistic/semi': ['error', 'never'],
      'stylistic/max-len': ['error', 100]
    }
  }
]
