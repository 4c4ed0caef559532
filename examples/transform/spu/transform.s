	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	transform_positions
	.type	transform_positions,@function
transform_positions:
	                                                  hbrp
	cgti $13,$5,0
	                                                  lqd $2,0($4)                /* columns */
	                                                  hbrp
	                                                  lqd $6,16($4)               /* columns */
	                                                  lqd $7,32($4)               /* columns */
	                                                  lqd $8,48($4)               /* columns */
	                                                  biz $13,$0
	ila $9,66051

	/* transform_positions: 8 cycles a trip, bound 8 (odd pipe), 5 stages, 19 registers, 144 bytes, 37 cycles to enter and leave
	   loop stats:
	       resmii : 8 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 6 inst. (75% use)
	           FX[2] SP[4]
	       odd pipe : 8 inst. (100% use) (*)
	           SH[4] LS[3] BR[1]
	   misc:
	       linear schedule = 36 cycles (for information only) */
	/* prolog */
	                                                  lqd $20,0($3)               /* +0 */
	ilhu $10,1029                                   ; lqd $23,48($3)              /* +0 */
	ilhu $11,2057                                   ; lqd $12,96($3)              /* +0 */
	iohl $10,1543                                   ; lqd $24,32($3)              /* +2 */
	iohl $11,2571                                   ; lqd $4,144($3)              /* +0 */
	ilhu $13,3085                                   ; lqd $14,80($3)              /* +2 */
	                                                  shufb $21,$20,$20,$9        /* +1 */
	iohl $13,3599
	                                                  shufb $25,$20,$20,$10       /* +2 */
	                                                  shufb $22,$23,$23,$9        /* +1 */
	                                                  shufb $26,$20,$20,$11       /* +2 */
	fm $27,$2,$21               /* +1 sum */
	                                                  shufb $28,$23,$23,$10       /* +2 */
	                                                  shufb $29,$12,$12,$9        /* +1 */
	fm $30,$2,$22               /* +1 sum */        ; shufb $15,$24,$24,$13       /* +3 scale */
	                                                  hbrr .L1,.L2
	                                                  shufb $16,$23,$23,$11       /* +2 */
	fm $17,$2,$29               /* +1 sum */
	fma $31,$6,$25,$27          /* +2 sum */
	fma $18,$6,$28,$30          /* +2 sum */
	fma $19,$7,$26,$31          /* +3 */
	/* kernel */
.L2:
	fma $20,$19,$15,$8          /* +4 */            ; shufb $21,$12,$12,$10       /* +2 */
	ai $5,$5,-1                 /* +4 n */          ; shufb $22,$12,$12,$11       /* +2 */
	fma $19,$7,$16,$18          /* +3 */            ; shufb $23,$4,$4,$9          /* +1 */
	ori $12,$4,0                /* +1 */            ; shufb $15,$14,$14,$13       /* +3 scale */
	fma $18,$6,$21,$17          /* +2 sum */        ; lqd $4,192($3)              /* +0 */
	ori $16,$22,0               /* +2 */            ; lqd $14,128($3)             /* +2 */
	fm $17,$2,$23               /* +1 sum */        ; stqd $20,0($3)              /* +4 */
	ai $3,$3,48                 /* +4 */            ; .L1: brnz $5,.L2                 /* +4 */
	/* end of kernel */
	                                                  bi $0
	.size	transform_positions,.-transform_positions

	.align	3
	.global	transform_vertices
	.type	transform_vertices,@function
transform_vertices:
	cgti $25,$5,0                                   ; lqd $2,0($4)                /* columns */
	                                                  lqd $6,16($4)               /* columns */
	                                                  lqd $7,32($4)               /* columns */
	                                                  lqd $8,48($4)               /* columns */
	                                                  biz $25,$0
	ilhu $9,3085
	ilhu $10,1029
	ilhu $11,2057

	/* transform_vertices: 13 cycles a trip, bound 13 (odd pipe), 3 stages, 25 registers, 108 bytes, 43 cycles to enter and leave
	   loop stats:
	       resmii : 13 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 9 inst. (69% use)
	           FX[2] SP[7]
	       odd pipe : 13 inst. (100% use) (*)
	           SH[7] LS[5] BR[1]
	   misc:
	       linear schedule = 36 cycles (for information only) */
	/* prolog */
	ai $14,$1,16                /* +0 */
	                                                  hbrr .L3,.L4
	ila $12,66051
	iohl $9,3599                                    ; rotqbyi $24,$14,0
	iohl $10,1543
	iohl $11,2571
	ai $13,$5,2                 /* +0 */
	/* kernel */
.L4:
	                                                  lqd $25,0($3)               /* +0 */
	fma $26,$7,$4,$15           /* +2 */            ; shufb $27,$16,$16,$10       /* +1 */
	fm $28,$2,$17               /* +1 sum */        ; shufb $4,$16,$16,$11        /* +1 */
	fma $29,$6,$18,$19          /* +1 sum */        ; lqd $16,16($3)              /* +0 */
	fma $30,$20,$21,$8          /* +2 */            ; shufb $21,$22,$22,$9        /* +1 scale */
	nop                                             ; lqd $22,32($3)              /* +0 */
	ai $3,$3,48                 /* +0 */            ; shufb $5,$25,$25,$12        /* +0 */
	ai $13,$13,-1               /* +2 n */          ; shufb $18,$25,$25,$10       /* +0 */
	fma $15,$6,$27,$28          /* +1 sum */        ; stqd $26,-32($14)           /* +2 */
	fma $20,$7,$23,$29          /* +1 */            ; shufb $23,$25,$25,$11       /* +0 */
	fm $19,$2,$5                /* +0 sum */        ; stqd $30,-48($14)           /* +2 */
	ori $14,$24,0               /* +1 */            ; shufb $17,$16,$16,$12       /* +0 */
	ori $24,$3,0                /* +0 */            ; .L3: brnz $13,.L4                /* +2 */
	/* end of kernel */
	                                                  bi $0
	.size	transform_vertices,.-transform_vertices
