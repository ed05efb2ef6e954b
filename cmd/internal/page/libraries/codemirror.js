// The page's content security policy lets CodeMirror style itself only inside a shadow root: give the view that `root`.

export {autocompletion, closeBrackets, completionKeymap} from '@codemirror/autocomplete';
export {defaultKeymap, indentWithTab} from '@codemirror/commands';
export {markdown, markdownKeymap, markdownLanguage} from '@codemirror/lang-markdown';
export {yaml} from '@codemirror/lang-yaml';
export {
  bracketMatching, foldGutter, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting,
} from '@codemirror/language';
export {lintGutter, setDiagnostics} from '@codemirror/lint';
export {highlightSelectionMatches, search, searchKeymap} from '@codemirror/search';
export {Annotation, Compartment, EditorSelection, EditorState, StateEffect, StateField} from '@codemirror/state';
export {
  Decoration, drawSelection, EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers, placeholder,
} from '@codemirror/view';
export {tags} from '@lezer/highlight';
