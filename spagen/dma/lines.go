package dma

import "github.com/spagen/spu/spagen"

// A cache is these arrays, and all zeros is an empty one.
//
//	data    way after way, so that the low bits of an address are its offset in any way
//	tags    for each set, a vector of low words and one of high words for every four
//	        ways. A low word is that of the line's last byte, and so never zero.
//	dirty   a bit for each byte of data, in a quadword for each grain of a line
//	oldest  for each set, the way that the next miss takes
//	spare   a line on its way out
//	misses  their count
//
// A look-up compares the tags of a set at once, and uses the masks to pick among the
// addresses that the byte would have in each way. None is left after a miss.

func (c *Cache) sets() int     { return c.wayBytes() / c.Line }
func (c *Cache) wayBytes() int { return c.Size / c.Ways }
func (c *Cache) grain() int    { return min(c.Line, busBytes) }
func (c *Cache) tagQuads() int { return max(c.Ways/lanes, 1) }
func (c *Cache) setBytes() int { return 2 * c.tagQuads() * quadBytes }

func (c *Cache) allocate() {
	c.m.Zeroed(c.name+".data", c.Size).Align(busBytes)
	c.m.Zeroed(c.name+".spare", c.Line).Align(busBytes)
	c.m.Zeroed(c.name+".tags", c.sets()*c.setBytes())
	c.m.Zeroed(c.name+".dirty", c.Size/c.grain()*quadBytes)
	c.m.Zeroed(c.name+".oldest", max(c.sets(), quadBytes))
	c.m.Zeroed(c.name+".misses", quadBytes)
}

// part points to one of the cache's arrays.
func part[T spagen.Value](c *Cache, f *spagen.Func, name string) spagen.Ptr[T] {
	return spagen.Addr[T](f, c.m.Extern(c.name+"."+name), c.group(f, name)).Aligned()
}

func (c *Cache) group(f *spagen.Func, name string) spagen.Group {
	return f.MemGroup(c.name + "." + name)
}

func (c *Cache) helper(name string, define func(*spagen.Func)) *spagen.Func {
	return c.m.Helper(c.name+"."+name, define)
}

func (c *Cache) data(f *spagen.Func) spagen.U32 { return part[spagen.Quad](c, f, "data").Addr() }

func (c *Cache) misses(f *spagen.Func) spagen.Ptr[spagen.U32] {
	return part[spagen.U32](c, f, "misses")
}

// tags points to the tags of the set that an address, or an offset in data, belongs to.
func (c *Cache) tags(low spagen.U32) spagen.Ptr[spagen.U32x4] {
	f := low.Func()
	offset := low.RotateLeft((log2(c.setBytes()) - log2(c.Line)) & 31).And(f.U32(uint32((c.sets() - 1) * c.setBytes())))
	return part[spagen.U32x4](c, f, "tags").AddBytes(offset)
}

// lookUp gives the local address of a byte of main memory, after fetching its line if need be.
func (c *Cache) lookUp(a address) spagen.U32 {
	f, tags := a.low.Func(), c.tags(a.low)
	low, high := a.low.Splat(), a.high.Splat()
	tag, offset := low.Or(f.U32x4(uint32(c.Line-1))), low.And(f.U32x4(uint32(c.wayBytes()-1)))
	found := f.U32x4(0)
	for q := range c.tagQuads() {
		var starts [lanes]uint32
		for i := range starts {
			starts[i] = uint32((q*lanes + i) * c.wayBytes())
		}
		places := c.data(f).Splat().Add(f.U32x4(starts[:]...)).Add(offset)
		sameLow, sameHigh := tags.Load(2*q).Eq(tag), tags.Load(2*q+1).Eq(high)
		found = found.Or(places.And(spagen.As[spagen.U32x4](sameLow)).And(spagen.As[spagen.U32x4](sameHigh)))
	}
	local := spagen.NewVar(found.Orx())
	f.If(local.Get().IsZero().Unlikely(), func() {
		local.Set(spagen.Result[spagen.U32](f.Call(c.helper("miss", c.defineMiss), a.high, a.low)))
	})
	return local.Get()
}

// dirty points to the bits of the line at an offset in data.
func (c *Cache) dirty(offset spagen.U32) spagen.Ptr[spagen.U32x4] {
	return part[spagen.U32x4](c, offset.Func(), "dirty").AddBytes(c.dirtyOffset(offset))
}

// dirtyOffset lies in the quadword with the bit of the byte at an offset in data.
func (c *Cache) dirtyOffset(offset spagen.U32) spagen.U32 {
	return offset.ShiftRight(log2(c.grain() / quadBytes))
}

// markDirty uses the instructions, which drop the low bits that Load and Store forbid.
func (c *Cache) markDirty(local spagen.U32, bytes int) {
	f := local.Func()
	base, group := part[spagen.Quad](c, f, "dirty").Addr().Quad(), c.group(f, "dirty")
	offset, right := c.dirtyOffset(local.Sub(c.data(f))).Quad(), local.Andi(c.grain()-1).Neg()
	first := f.U32x4(^(^uint32(0) >> bytes), 0, 0, 0)
	base.Lqx(offset, group).Or(first.Rotqbybi(right).Rotqbi(right).Quad()).Stqx(base, offset, group)
}
