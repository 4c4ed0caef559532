	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	index_byte
	.type	index_byte,@function
index_byte:
	ilh $11,771                                     ; fsmbi $2,0
	cgti $12,$4,0                                   ; hbrr .L1,.L2
	                                                  shufb $6,$5,$5,$11          /* c */
	                                                  brz $12,.L3

	/* index_byte: 4 cycles a trip, bound 4 (both pipes), 4 stages, 8 registers, 96 bytes
	   loop stats:
	       resmii : 4 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 4 inst. (100% use) (*)
	           FX[4]
	       odd pipe : 4 inst. (100% use) (*)
	           SH[1] LS[1] BR[2]
	   misc:
	       linear schedule = 14 cycles (for information only) */
	/* prolog */
	                                                  lqd $14,0($3)               /* +0 */
	                                                  lqd $15,16($3)              /* +0 */
	                                                  lqd $7,32($3)               /* +0 */
	ceqb $16,$14,$6             /* +1 */
	ceqb $8,$15,$6              /* +1 */            ; gbb $9,$16                  /* +2 hits */
	/* kernel */
.L2:
	ai $10,$3,16                /* +3 */            ; lqd $5,48($3)               /* +0 */
	ai $11,$4,-1                /* +3 vectors */    ; gbb $12,$8                  /* +2 hits */
	ai $13,$2,1                 /* +3 */            ; brnz $9,.L4                 /* +3 */
	ceqb $14,$7,$6              /* +1 */            ; brz $11,.L3                 /* +3 */
	ai $3,$10,16                /* +3 */            ; lqd $7,48($10)              /* +0 */
	ai $4,$11,-1                /* +3 vectors */    ; gbb $9,$14                  /* +2 hits */
	ai $2,$13,1                 /* +3 */            ; brnz $12,.L5                /* +3 */
	ceqb $8,$5,$6               /* +1 */            ; .L1: brnz $4,.L2                 /* +3 */
	/* end of kernel */
.L3:
	il $3,-1                                        ; bi $0
	/* epilog */
.L5:
	ai $10,$2,-1                /* +0 */
	ori $9,$12,0                /* hits */
	                                                  br .L6
.L4:
	ai $10,$13,-1               /* +0 */
.L6:
	shli $4,$10,4
	clz $5,$9
	ai $6,$5,-16
	a $3,$4,$6
	                                                  bi $0
	.size	index_byte,.-index_byte

	.align	3
	.global	string_length
	.type	string_length,@function
string_length:
	nop                                             ; hbrr .L7,.L8
	il $2,0

	/* string_length: 3 cycles a trip, bound 3 (both pipes), 5 stages, 7 registers, 84 bytes
	   loop stats:
	       resmii : 3 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 3 inst. (100% use) (*)
	           FX[3]
	       odd pipe : 3 inst. (100% use) (*)
	           SH[1] LS[1] BR[1]
	   misc:
	       linear schedule = 13 cycles (for information only) */
	/* prolog */
	                                                  lqd $12,0($3)               /* +0 */
	                                                  lqd $13,16($3)              /* +0 */
	                                                  lqd $4,32($3)               /* +0 */
	                                                  lqd $5,48($3)               /* +0 */
	ceqbi $14,$12,0             /* +2 */
	ceqbi $6,$13,0              /* +2 */            ; gbb $7,$14                  /* +3 zeros */
	/* kernel */
.L8:
	ceqbi $8,$4,0               /* +2 */            ; lqd $4,64($3)               /* +0 */
	ai $9,$3,16                 /* +4 */            ; gbb $10,$6                  /* +3 zeros */
	ai $11,$2,1                 /* +4 */            ; brnz $7,.L9                 /* +4 */
	ceqbi $6,$5,0               /* +2 */            ; lqd $5,64($9)               /* +0 */
	ai $3,$9,16                 /* +4 */            ; gbb $7,$8                   /* +3 zeros */
	ai $2,$11,1                 /* +4 */            ; .L7: brz $10,.L8                 /* +4 */
	/* epilog */
	ai $12,$2,-1                /* +0 */
	ori $7,$10,0                /* zeros */
	                                                  br .L10
.L9:
	ai $12,$11,-1               /* +0 */
.L10:
	shli $13,$12,4
	clz $9,$7
	ai $8,$9,-16
	a $3,$13,$8
	                                                  bi $0
	.size	string_length,.-string_length
