// An entry with `language: 'cuda'` has a C++ example, which the tests of @subtexel/compiler run. `raised` holds the
// call and the facts from which the page builds its message.
export default {};
