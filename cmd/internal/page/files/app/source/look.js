// The editor in the page's colours, which follow light and dark by themselves.

import {EditorView, HighlightStyle, syntaxHighlighting, tags} from '../../vendor/codemirror.js';

const control = {border: '1px solid var(--line-strong)', borderRadius: 'var(--radius-small)', background: 'var(--surface)', color: 'var(--ink)', font: 'inherit'};

/** @param {string} color */
const underlined = color => ({backgroundImage: 'none', textDecoration: `underline wavy ${color}`, textUnderlineOffset: '3px'});

/** @param {string} color */
const dot = color => ({content: 'normal', width: '9px', height: '9px', margin: '4px 0 0', borderRadius: '50%', background: color});

export const look = [
  EditorView.theme({
    '&': {height: '100%', color: 'var(--ink)', fontSize: '0.875rem'},
    '&.cm-focused': {outline: 'none'},
    '.cm-scroller': {fontFamily: 'var(--font-code)', lineHeight: '1.6', scrollbarWidth: 'thin'},
    '.cm-content': {padding: 'var(--space-4) var(--space-4) var(--space-4) 0'},
    '.cm-gutters': {paddingLeft: 'var(--space-2)', border: '0', background: 'var(--surface)', color: 'var(--muted)'},
    '.cm-activeLine, .cm-activeLineGutter': {background: 'none'},
    '&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter': {background: 'var(--hover)'},
    '.cm-cursor': {borderLeft: '2px solid var(--accent)'},
    '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
      background: 'color-mix(in srgb, var(--focus) 25%, transparent)',
    },
    '.cm-searchMatch': {background: 'var(--warning-soft)', outline: '1px solid var(--warning)'},
    '.cm-lintRange-error': underlined('var(--error)'),
    '.cm-lintRange-warning': underlined('var(--warning)'),
    '.cm-lintRange-info': underlined('var(--muted)'),
    '.cm-lint-marker-error': dot('var(--error)'),
    '.cm-lint-marker-warning': dot('var(--warning)'),
    '.cm-lint-marker-info': dot('var(--muted)'),
    '.cm-tooltip': {...control, maxWidth: '32rem', overflow: 'hidden', boxShadow: 'var(--shadow-card)', font: 'var(--text-small) / 1.5 var(--font)'},
    '.cm-panels': {borderColor: 'var(--line)', background: 'var(--page)', color: 'var(--ink)'},
    '.cm-button, .cm-textfield': control,
  }),
  syntaxHighlighting(HighlightStyle.define([
    {tag: [tags.propertyName, tags.heading], color: 'var(--accent)'},
    {tag: [tags.heading, tags.strong], fontWeight: 'bold'},
    {tag: tags.emphasis, fontStyle: 'italic'},
    {tag: tags.string, color: 'var(--good)'},
    {tag: [tags.link, tags.url, tags.labelName], color: 'var(--focus)'},
    {tag: [tags.comment, tags.punctuation, tags.processingInstruction], color: 'var(--muted)'},
  ])),
];
