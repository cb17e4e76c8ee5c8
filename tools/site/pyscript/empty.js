// Stands in for the parts of PyScript that the game leaves out; see ../bundle.mjs.
export default {};
