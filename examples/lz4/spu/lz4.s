	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	lz4_decode
	.type	lz4_decode,@function
lz4_decode:
	nop                                             ; hbrp
	a $2,$4,$5                  /* end */           ; lqr $6,.LC0
	il $7,15                                        ; fsmbi $8,65535
	ilh $9,771                                      ; rotqbyi $14,$3,0            /* out */
	il $10,16                                       ; hbrp
	il $11,1
	il $12,32
	il $13,32                                       ; hbrr .L1,.L2
.L2:
	ai $19,$4,13                                    ; lqd $20,0($4)
	ai $5,$4,1                  /* in */            ; hbrp
	                                                  rotqby $15,$20,$19
	                                                  hbrp
	andi $21,$15,255            /* token */
	rotmi $16,$21,-4            /* total */
	ceqi $22,$16,15                                 ; brnz $22,.L3
.L9:
	andi $22,$5,15                                  ; lqd $24,0($5)
	andi $23,$14,15                                 ; lqd $25,16($5)
	clgti $29,$16,16                                ; shufb $26,$22,$22,$9
	sfi $4,$23,0                                    ; lqx $27,$14,$7
	ai $17,$5,16                /* in */            ; lqd $28,0($14)
	ai $18,$14,16               /* out */           ; rotqmby $19,$8,$4
	a $20,$26,$6                                    ; rotqby $30,$8,$4
	                                                  shufb $31,$24,$25,$20       /* v */
	andc $21,$30,$19
	                                                  rotqby $32,$31,$4
	selb $33,$27,$32,$21
	selb $34,$28,$32,$19                            ; stqx $33,$14,$7
	                                                  stqd $34,0($14)
	                                                  brnz $29,.L4
.L10:
	a $33,$5,$16                /* in */            ; lqx $34,$5,$16
	a $22,$14,$16               /* out */           ; lnop
	clgt $29,$2,$33                                 ; lqx $26,$33,$11
	ai $28,$33,14                                   ; brz $29,.L5
	ai $18,$33,13
	andi $17,$15,15             /* total */
	ai $4,$33,2                 /* in */            ; rotqby $19,$34,$18
	ceqi $20,$17,15                                 ; rotqby $21,$26,$28
	andi $23,$19,255            /* low */
	andi $24,$21,255            /* high */
	nop
	shli $25,$24,8
	or $5,$25,$23               /* offset */        ; brnz $20,.L6
.L12:
	ai $20,$17,4                /* match */         ; lnop
	sf $21,$5,$22               /* from */
	clgti $30,$20,16
	andi $23,$21,15                                 ; lqd $24,0($21)
	selb $25,$20,$10,$30                            ; lqd $26,16($21)
	andi $27,$22,15                                 ; shufb $19,$23,$23,$9
	clgt $28,$25,$5                                 ; lnop
	a $14,$19,$6                                    ; brnz $28,.L7
	sfi $15,$27,0                                   ; lqx $29,$22,$7
	ai $16,$21,16               /* from */          ; shufb $31,$24,$26,$14       /* v */
	ai $17,$22,16               /* out */           ; rotqmby $18,$8,$15
	                                                  rotqby $32,$8,$15
	                                                  lqd $33,0($22)
	                                                  rotqby $34,$31,$15
	andc $5,$32,$18
	selb $35,$29,$34,$5
	selb $36,$33,$34,$18
	                                                  stqx $35,$22,$7
	                                                  stqd $36,0($22)
	nop                                             ; brnz $30,.L8
.L13:
	a $14,$22,$20               /* out */           ; .L1: br .L2
.L5:
	sf $3,$3,$22                                    ; bi $0

	/* lz4_decode: 33 cycles a trip, with no hint for its branch, bound 5 (even pipe), not pipelined (it seldom runs a second trip), 16 registers, 36 bytes
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[5]
	       odd pipe : 3 inst. (60% use)
	           SH[1] LS[1] BR[1] */
	/* kernel */
.L3:
	ai $17,$5,13                                    ; lqd $18,0($5)
	ai $5,$5,1                  /* in */            ; rotqby $4,$18,$17
	andi $19,$4,255             /* more */
	ceqi $20,$19,255
	a $16,$16,$19               /* total */         ; brz $20,.L9
	                                                  br .L3
	/* end of kernel */
.L4:
	ori $23,$12,0
	                                                  lqd $22,0($17)

	/* lz4_decode: 40 cycles a trip, with no hint for its branch, bound 8 (odd pipe), not pipelined (it seldom runs a second trip), 27 registers, 68 bytes, 1 trip made outside it
	   loop stats:
	       resmii : 8 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 6 inst. (75% use)
	           FX[6]
	       odd pipe : 8 inst. (100% use) (*)
	           SH[2] LS[5] BR[1] */
	/* kernel */
.L11:
	clgt $24,$16,$23
	                                                  lqd $25,16($17)
	ai $17,$17,16               /* in */
	                                                  lqx $26,$18,$7
	ai $27,$18,16               /* out */
	                                                  lqd $28,0($18)
	ai $23,$23,16
	                                                  shufb $29,$22,$25,$20       /* v */
	                                                  rotqby $30,$29,$4
	selb $31,$26,$30,$21
	selb $32,$28,$30,$19
	                                                  stqx $31,$18,$7
	                                                  stqd $32,0($18)
	                                                  brz $24,.L10
	ori $18,$27,0               /* out */
	                                                  rotqbyi $22,$25,0
	                                                  br .L11

	/* lz4_decode: 33 cycles a trip, with no hint for its branch, bound 5 (even pipe), not pipelined (it seldom runs a second trip), 16 registers, 36 bytes
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[5]
	       odd pipe : 3 inst. (60% use)
	           SH[1] LS[1] BR[1] */
	/* kernel */
.L6:
	ai $14,$4,13                                    ; lqd $15,0($4)
	ai $4,$4,1                  /* in */            ; rotqby $16,$15,$14
	andi $18,$16,255            /* more */
	ceqi $19,$18,255
	a $17,$17,$18               /* total */         ; brz $19,.L12
	                                                  br .L6
	/* end of kernel */
.L8:
	ori $19,$13,0

	/* lz4_decode: 40 cycles a trip, with no hint for its branch, bound 18 (recurrence), not pipelined (it seldom runs a second trip), 26 registers, 72 bytes, 1 trip made outside it
	   loop stats:
	       resmii : 9        (resource constrained)
	       recmii : 18 (*)   (recurrence constrained)
	   resource usage:
	       even pipe : 6 inst. (67% use)
	           FX[6]
	       odd pipe : 9 inst. (100% use) (*)
	           SH[2] LS[6] BR[1] */
	/* kernel */
.L14:
	clgt $23,$20,$19                                ; lqd $24,0($16)
	ai $25,$16,16               /* from */          ; lqd $26,16($16)
	ai $27,$17,16               /* out */           ; lqx $28,$17,$7
	ai $19,$19,16                                   ; lqd $29,0($17)
	                                                  shufb $30,$24,$26,$14       /* v */
	                                                  rotqby $31,$30,$15
	selb $32,$28,$31,$5
	selb $33,$29,$31,$18
	                                                  stqx $32,$17,$7
	                                                  stqd $33,0($17)
	                                                  brz $23,.L13
	ori $16,$25,0               /* from */
	                                                  rotqbyi $17,$27,0           /* out */
	                                                  br .L14
	/* end of kernel */
.L7:
	cgti $34,$20,0                                  ; brz $34,.L13
	ori $16,$22,0               /* out */           ; rotqbyi $26,$22,0
	ori $24,$20,0               /* match */

	/* lz4_decode: 33 cycles a trip, with no hint for its branch, bound 15 (recurrence), 2 stages, 21 registers, 52 bytes
	   loop stats:
	       resmii : 7        (resource constrained)
	       recmii : 15 (*)   (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (71% use)
	           FX[5]
	       odd pipe : 7 inst. (100% use) (*)
	           SH[3] LS[3] BR[1]
	   misc:
	       linear schedule = 16 cycles (for information only)
	       before rewrites: even pipe 4, odd pipe 7, recurrence 15 */
	/* kernel */
.L15:
	                                                  lqd $28,0($21)              /* +1 */
	ai $29,$21,13               /* +1 */            ; lqd $17,0($16)              /* +1 */
	                                                  cbd $23,0($16)              /* +1 */
	                                                  rotqby $5,$28,$29           /* +1 */
	                                                  shufb $15,$5,$17,$23        /* +1 */
	ai $16,$16,1                /* +1 out */
	ai $24,$24,-1               /* +1 match */
	ai $21,$21,1                /* +1 from */
	nop                                             ; stqd $15,0($26)             /* +1 */
	ori $26,$16,0               /* +0 */            ; brnz $24,.L15               /* +1 */
	/* end of kernel */
	                                                  br .L13
	.size	lz4_decode,.-lz4_decode

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x00010203,0x04050607,0x08090a0b,0x0c0d0e0f
