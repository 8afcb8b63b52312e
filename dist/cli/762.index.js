export const id = 762;
export const ids = [762];
export const modules = {

/***/ 9561:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ checksummed)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);

/** Passes the bytes on, then throws if their CRC-32 is not the expected one, which often only follows them. */
async function* checksummed(bytes, expected) {
    let crc = 0;
    for await (const chunk of bytes) {
        if (chunk.length === 0)
            continue;
        crc = node_zlib__WEBPACK_IMPORTED_MODULE_0___default().crc32(chunk, crc);
        yield chunk;
    }
    if (crc !== (await expected()))
        throw new Error('the data is corrupt (its checksum does not match)');
}


/***/ }),

/***/ 8762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gunzip: () => (/* binding */ gunzip)
/* harmony export */ });
/* harmony import */ var _checksum_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9561);
/* harmony import */ var _inflate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(695);


const MAGIC = Buffer.from([0x1f, 0x8b]);
const FIXED_HEADER_BYTES = 10;
const TRAILER_BYTES = 8;
const FLAGS = { headerChecksum: 2, extra: 4, name: 8, comment: 16 };
const MAX_TEXT_FIELD_BYTES = 4096;
/**
 * Decompresses every member of a gzip stream.
 * The framing is read here because zlib's gunzip drops the last chunk, a log's most telling, over a bad trailer.
 */
async function* gunzip(reader) {
    while ((await reader.peek(MAGIC.length)).equals(MAGIC)) {
        await skipHeader(reader);
        yield* (0,_checksum_js__WEBPACK_IMPORTED_MODULE_0__/* .checksummed */ .W)((0,_inflate_js__WEBPACK_IMPORTED_MODULE_1__/* .inflate */ .U)(reader), async () => (await reader.read(TRAILER_BYTES)).readUInt32LE(0));
        await reader.skipNuls();
    }
    if ((await reader.peek(1)).length > 0)
        throw new Error('other data follows the end of the gzip stream');
    reader.throwIfFailed();
}
async function skipHeader(reader) {
    const flags = (await reader.read(FIXED_HEADER_BYTES)).readUInt8(3);
    if (flags & FLAGS.extra)
        await reader.read((await reader.read(2)).readUInt16LE(0));
    if (flags & FLAGS.name)
        await skipTextField(reader);
    if (flags & FLAGS.comment)
        await skipTextField(reader);
    if (flags & FLAGS.headerChecksum)
        await reader.read(2);
}
async function skipTextField(reader) {
    const ahead = await reader.peek(MAX_TEXT_FIELD_BYTES);
    const end = ahead.indexOf(0);
    if (end < 0 && ahead.length < MAX_TEXT_FIELD_BYTES)
        reader.throwTruncated();
    if (end < 0)
        throw new Error('the gzip header is corrupt');
    reader.advance(end + 1);
}


/***/ }),

/***/ 695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ inflate)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _byte_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6660);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3856);



const SMALL_STREAM_BYTES = 32 * 1024;
const MAX_AT_ONCE_BYTES = 1024 * 1024;
const FIRST_SLICE_BYTES = 512;
const LARGEST_SLICE_BYTES = 256 * 1024;
/** Decompresses one deflate stream and leaves the reader just after it, where zip and gzip keep their checksums. */
async function* inflate(reader) {
    const small = inflateSmall(await reader.peek(SMALL_STREAM_BYTES));
    if (small) {
        reader.advance(small.engine.bytesWritten);
        yield small.buffer;
    }
    else {
        yield* inflateInBackground(reader);
    }
}
/** For a small file, setting up a stream and a trip to the thread pool cost more than the work. */
function inflateSmall(compressed) {
    try {
        return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(compressed, {
            info: true,
            maxOutputLength: MAX_AT_ONCE_BYTES,
        });
    }
    catch {
        // Larger than that, or damaged: the stream deals with both.
        return undefined;
    }
}
async function* inflateInBackground(reader) {
    const inflater = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.createInflateRaw)({ chunkSize: _byte_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .CHUNK_BYTES */ .E });
    const feeding = feed(inflater, reader);
    try {
        yield* inflater;
    }
    catch (error) {
        // Iterating a stream that fails drops what it had ready.
        const ready = inflater.read();
        if (ready)
            yield ready;
        if ((0,_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'Z_BUF_ERROR')
            reader.throwTruncated();
        throw new Error(`the compressed data is corrupt (${(0,_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .reasonOf */ .A3)(error)})`, { cause: error });
    }
    finally {
        inflater.destroy();
        await feeding;
    }
}
/** zlib discards the output of a write that hits corruption, so slices start small enough to save a short file's start. */
async function feed(inflater, reader) {
    const start = reader.position;
    for (let length = FIRST_SLICE_BYTES; !inflater.destroyed; length = Math.min(length * 2, LARGEST_SLICE_BYTES)) {
        const slice = await reader.peek(length);
        if (slice.length === 0) {
            inflater.end();
            return;
        }
        await write(inflater, slice);
        const used = start + inflater.bytesWritten - reader.position;
        reader.advance(used);
        if (used < slice.length)
            return;
    }
}
/** A write that fails never calls back; the stream closes instead. */
function write(inflater, slice) {
    return new Promise((resolve) => {
        const finish = () => {
            inflater.off('close', finish);
            resolve();
        };
        inflater.on('close', finish).write(slice, finish);
    });
}


/***/ })

};
