package spagen

// RestrictParam declares the function's next parameter, a pointer in a memory group of its
// own, which has its name. Like C's restrict, that promises that nothing written through
// it is reached through another such pointer, and the other way round. The promise covers
// whole quadwords: see [Group].
func RestrictParam[T Value](f *Func, name string) Ptr[T] {
	return PtrParam[T](f, name, f.MemGroup(name))
}

// Advance moves a pointer variable on by n elements, and gives where it was. So C's *p++
// is Advance(p, 1).Load(0).
func Advance[T Value](p *Var[Ptr[T]], n int) Ptr[T] {
	before := p.Get()
	p.Set(before.Add(n))
	return before
}
