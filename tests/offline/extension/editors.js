/** Real editors. `?NAME` mounts one on "See you and bring it.", with "bring" in bold where it can be. */
import { createEmptyHistoryState, registerHistory } from "@lexical/history";
import { $generateNodesFromDOM } from "@lexical/html";
import { registerRichText } from "@lexical/rich-text";
import { Bold, ClassicEditor, Essentials, Paragraph } from "ckeditor5";
import "ckeditor5/ckeditor5.css";
import { basicSetup, EditorView as CodeMirror } from "codemirror";
import { $getRoot, createEditor } from "lexical";
import { baseKeymap } from "prosemirror-commands";
import { history, undo } from "prosemirror-history";
import { keymap } from "prosemirror-keymap";
import { DOMParser as ProseParser } from "prosemirror-model";
import { schema } from "prosemirror-schema-basic";
import { EditorState } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import "prosemirror-view/style/prosemirror.css";
import Quill from "quill";
import "quill/dist/quill.core.css";
import { createElement, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

const PLAIN = "See you and bring it.";
const HTML = "<p>See you and <strong>bring</strong> it.</p>";
const parsed = () => new DOMParser().parseFromString(HTML, "text/html");
const starred = (text, isBold) => (isBold ? `*${text}*` : text);
const fromHtml = (html) =>
  html
    .replace(/<\/?(strong|b)>/g, "*")
    .replace(/<\/(p|div)><(p|div)>/g, "\n")
    .replace(/<.*?>/g, "")
    .replaceAll("&nbsp;", " ");

/** Each gives a function that reads the editor's own model, with stars around what is bold. */
const EDITORS = {
  react(place) {
    let state;
    function Box() {
      const [value, setValue] = useState(PLAIN);
      state = value;
      return createElement("textarea", { value, onChange: ({ target }) => setValue(target.value) });
    }
    flushSync(() => createRoot(place).render(createElement(Box)));
    return () => state;
  },
  prosemirror(place) {
    const plugins = [history(), keymap({ "Mod-z": undo, ...baseKeymap })];
    const doc = ProseParser.fromSchema(schema).parse(parsed().body);
    const view = new EditorView(place, { state: EditorState.create({ doc, plugins }) });
    const line = ({ children }) => children.map(({ text, marks }) => starred(text, marks.length)).join("");
    return () => view.state.doc.children.map(line).join("\n");
  },
  lexical(place) {
    const editor = createEditor({ onError: reportError });
    place.contentEditable = "true";
    editor.setRootElement(place);
    registerRichText(editor);
    editor.update(() => $getRoot().append(...$generateNodesFromDOM(editor, parsed())), { discrete: true });
    registerHistory(editor, createEmptyHistoryState(), 300);
    const line = ({ children }) => children.map(({ text, format }) => starred(text, format)).join("");
    return () => editor.getEditorState().toJSON().root.children.map(line).join("\n");
  },
  quill(place) {
    place.innerHTML = HTML;
    const quill = new Quill(place, { modules: { history: { delay: 500 } } });
    const parts = () => quill.getContents().map(({ insert, attributes }) => starred(insert, attributes));
    return () => parts().join("").slice(0, -1);
  },
  async ckeditor(place) {
    const plugins = [Essentials, Paragraph, Bold];
    const editor = await ClassicEditor.create({
      attachTo: place,
      licenseKey: "GPL",
      plugins,
      root: { initialData: HTML },
    });
    return () => fromHtml(editor.getData());
  },
  codemirror(parent) {
    const view = new CodeMirror({ doc: PLAIN, extensions: [basicSetup], parent });
    return () => view.state.doc.toString();
  },
  contenteditable(place) {
    Object.assign(place, { contentEditable: "true", innerHTML: HTML });
    return () => fromHtml(place.innerHTML);
  },
  /** As older editors are made: the whole of a frame's document, written by a script. */
  written(place) {
    const page = place.appendChild(document.createElement("iframe")).contentDocument;
    page.open();
    page.write(`<!doctype html><body contenteditable>${HTML}</body>`);
    page.close();
    return () => fromHtml(page.body.innerHTML);
  },
  async framed(place) {
    const frame = Object.assign(document.createElement("iframe"), { src: "?prosemirror" });
    await new Promise((loaded) => place.appendChild(frame).addEventListener("load", loaded));
    return () => frame.contentWindow.model();
  },
  shadowed(place) {
    const shadow = place.attachShadow({ mode: "open" });
    return EDITORS.contenteditable(shadow.appendChild(document.createElement("div")));
  },
};

Promise.resolve(EDITORS[location.search.slice(1)](document.querySelector("#place"))).then((model) => {
  window.model = model;
});
