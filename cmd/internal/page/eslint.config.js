import js from '@eslint/js';
import globals from 'globals';

const markup = 'Users’ text must never become markup.';

export default [
  {ignores: ['files/vendor']},
  js.configs.recommended,
  {
    languageOptions: {globals: globals.browser},
    rules: {
      eqeqeq: ['error', 'smart'],
      'prefer-const': 'error',
      'no-var': 'error',
      'no-restricted-properties': ['error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map(property => ({property, message: markup}))],
      'no-restricted-syntax': ['error', {selector: 'TemplateElement[value.raw=/dangerouslySetInnerHTML/]', message: markup}],
    },
  },
  {files: ['tests/**', 'libraries/**'], languageOptions: {globals: globals.node}},
];
