export { halveRow, premultiplyValues } from './box-filter';
export { encodeResults } from './encode';
export { projectGrid } from './projection';
export { addTexels, addValues, clearSums, storeTexels } from './row-codec';
