import js from '@eslint/js'
import stylistic from '@stylistic/eslint-plugin'
import globals from 'globals'

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.nodeBuiltin },
    plugins: { stylistic },
    rules: {
      'stylistic/indent': ['error', 2, { SwitchCase: 1 }],
      'stylistic/quotes': ['error', 'single', { avoidEscape: true }],
      'stylistic/semi': ['error', 'never'],
      'stylistic/max-len': ['error', 100]
    }
  }
]
