export const id = 11;
export const ids = [11];
export const modules = {

/***/ 1011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tarEntries: () => (/* binding */ tarEntries)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var tar_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6118);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7879);



const BLOCK_BYTES = 512;
const FEED_BYTES = 512 * BLOCK_BYTES;
async function* tarEntries(reader) {
    const pieces = piecesOf(reader);
    for await (const piece of pieces) {
        const isFile = !(piece instanceof Uint8Array) && (piece.type === 'file' || piece.type === 'contiguous-file');
        if (isFile)
            yield { name: piece.name, bytes: contentOf(piece, pieces) };
    }
    reader.throwIfFailed();
}
async function* contentOf({ size }, pieces) {
    for (let left = size; left > 0;) {
        const { value } = await pieces.next();
        if (!(value instanceof Uint8Array))
            return;
        left -= value.length;
        yield value;
    }
}
/** The extractor gives up at a corrupt header, so a new one starts at the next intact one. */
async function* piecesOf(reader) {
    let isCorrupt = false;
    while ((yield* piecesUntilCorruption(reader)) === 'corrupt') {
        isCorrupt = true;
        let block = await reader.peek(BLOCK_BYTES);
        for (; block.length > 0 && !(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .looksLikeTar */ .lH)(block); block = await reader.peek(BLOCK_BYTES))
            reader.advance(block.length);
        if (block.length === 0)
            break;
    }
    reader.throwIfFailed();
    if (isCorrupt)
        throw new Error('a tar header is corrupt, so its file was skipped');
}
// Piped, the extractor drops what it has buffered when the archive is cut. So it gets a chunk at a time, and is emptied.
async function* piecesUntilCorruption(reader) {
    const start = reader.position;
    const pieces = [];
    const state = { isCorrupt: false, nextHeader: start };
    const extractor = (0,tar_stream__WEBPACK_IMPORTED_MODULE_1__.extract)();
    extractor.on('error', () => (state.isCorrupt = true));
    extractor.on('entry', (header, content, next) => {
        pieces.push(header);
        state.nextHeader = start + content.offset + (1 + Math.ceil(header.size / BLOCK_BYTES)) * BLOCK_BYTES;
        content.on('data', (bytes) => pieces.push(bytes));
        content.on('end', next);
    });
    for (let chunk = await reader.peek(FEED_BYTES); chunk.length > 0; chunk = await reader.peek(FEED_BYTES)) {
        extractor.write(chunk);
        // It does no I/O, so by the next turn of the event loop it is through with the chunk.
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        const pastCorruption = Math.max(state.nextHeader - reader.position, 0) + BLOCK_BYTES;
        reader.advance(state.isCorrupt ? Math.min(pastCorruption, chunk.length) : chunk.length);
        yield* pieces.splice(0);
        if (state.isCorrupt)
            return 'corrupt';
    }
    const hasEndMarker = reader.position >= state.nextHeader + BLOCK_BYTES;
    return hasEndMarker ? 'ended' : reader.throwTruncated();
}


/***/ })

};
