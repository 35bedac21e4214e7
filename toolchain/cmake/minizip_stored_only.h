// Included at the top of minizip's zip.c. Tapet writes archives without compression, and the
// compressor would add 8 KB to the page. With this, minizip reports an error if asked to compress.
#include <zlib.h>

#undef deflateInit2
#undef deflate
#undef deflateEnd
#define deflateInit2(...) Z_STREAM_ERROR
#define deflate(...) Z_STREAM_ERROR
#define deflateEnd(...) Z_STREAM_ERROR
