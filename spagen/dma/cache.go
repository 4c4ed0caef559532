package dma

import (
	"cmp"

	"github.com/spagen/spu/spagen"
)

// Cache keeps lines of main memory in the local store, for accesses that no [Stream]
// can foresee. Any function of its module may use it, through a [CachedPtr].
//
// A miss waits for its line, which takes the place of the oldest of its set. Stores
// reach main memory when their line leaves, or at [Cache.Flush], and only the bytes
// that were stored are written. The cache does not notice what others write to a
// line that it holds.
type Cache struct {
	m    *spagen.Module
	name string
	CacheConfig
}

// CacheConfig is the shape of a cache. All three are powers of two.
type CacheConfig struct {
	Size int // bytes of data, up to 128 KiB; zero means 64 KiB
	Line int // bytes fetched by a miss, from 16 to 4096; zero means 128
	Ways int // lines in a set, up to 16; zero means 4
}

const (
	maxLine = 4096 // a page: more could reach memory that is not mapped
	maxWays = 16
	lanes   = 4
)

// NewCache adds an empty cache to the module, under symbols that start with name.
func NewCache(m *spagen.Module, name string, config CacheConfig) *Cache {
	check := func(what string, n, least, most int) int {
		if n < least || n > most || !isPowerOfTwo(n) {
			m.Errorf("the %s of cache %s is %d: use a power of two from %d to %d", what, name, n, least, most)
			return least
		}
		return n
	}
	c := &Cache{m: m, name: name}
	c.Line = check("line", cmp.Or(config.Line, busBytes), quadBytes, maxLine)
	c.Ways = check("number of ways", cmp.Or(config.Ways, lanes), 1, maxWays)
	c.Size = check("size", cmp.Or(config.Size, 64<<10), c.Line*c.Ways, localBytes/2)
	c.allocate()
	return c
}

// Flush writes what was stored to main memory, waits for that, and empties the
// cache. Call it before others read the results, and after they have written.
func (c *Cache) Flush(f *spagen.Func) { f.Call(c.helper("flush", c.defineFlush)) }

// Misses is the number of lines fetched since the program was loaded.
func (c *Cache) Misses(f *spagen.Func) spagen.U32 { return c.misses(f).Load(0) }

// CachedPtr is a [Ptr] whose loads and stores go through a cache: the counterpart
// of a pointer into GCC's __ea address space.
type CachedPtr[T spagen.Value] struct {
	c *Cache
	p Ptr[T]
}

// Cached gives access to p through c.
func Cached[T spagen.Value](c *Cache, p Ptr[T]) CachedPtr[T] {
	if m := p.low.Func().Module(); m != c.m {
		m.Errorf("cache %s belongs to another module", c.name)
	}
	return CachedPtr[T]{c, p}
}

// Index is the address of element i, so p.Index(i).Load(0) is an indexed load.
func (p CachedPtr[T]) Index(i spagen.Word) CachedPtr[T] { return CachedPtr[T]{p.c, p.p.Index(i)} }

// Load reads element i.
func (p CachedPtr[T]) Load(i int) T { return p.find(i).Load(0) }

// Store writes element i.
func (p CachedPtr[T]) Store(i int, v T) { p.store(p.find(i), v) }

// Update replaces element i with what change makes of it, for the price of one
// look-up. Change may only compute values from values.
func (p CachedPtr[T]) Update(i int, change func(T) T) {
	local := p.find(i)
	v := local.Load(0)
	local.Func().Pure("the function given to Update may only compute: do the rest before it", func() { v = change(v) })
	p.store(local, v)
}

// find gives the element's place in the local store, which holds until the next miss.
func (p CachedPtr[T]) find(i int) spagen.Ptr[T] {
	local := p.c.lookUp(p.p.Add(i).address)
	return spagen.PtrTo[T](local, p.c.group(local.Func(), "data"))
}

func (p CachedPtr[T]) store(local spagen.Ptr[T], v T) {
	local.Store(0, v)
	p.c.markDirty(local.Addr(), sizeOf[T]())
}
