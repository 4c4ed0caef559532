// Package opt holds the passes that rewrite a function before it is scheduled.
//
// They run before the checker takes its snapshot, so nothing but their tests
// stands between a mistake here and wrong code. Each keeps all 128 bits of every
// stored, returned or sent value, stores to no quadword that the source does not,
// and moves an access past another only where package alias allows it. Floats are
// never reassociated or fused.
package opt
