	.file	"mix.spa"

	.section .text,"ax",@progbits
	.align	4

	.global	mixVoice
	.type	mixVoice,@function
mixVoice:
	ilh $11,515                 /* splat */         ; lqr $2,.LC0                 /* pack */
	il $7,-32768                /* quietest */      ; hbrp
	il $8,32767                 /* loudest */       ; shufb $9,$5,$5,$11          /* gain */
	                                                  biz $6,$0

	/* mixVoice/loop: 17 cycles a trip, bound 17 (even pipe), 3 stages, 17 registers, 196 bytes
	   loop stats:
	       resmii : 17 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 17 inst. (100% use) (*)
	           FX[12] WS[3] FI[2]
	       odd pipe : 5 inst. (29% use)
	           SH[1] LS[3] BR[1]
	   misc:
	       linear schedule = 34 cycles (for information only)
	       before rewrites: even pipe 19, odd pipe 5, recurrence 2 */
	/* prolog */
	shli $25,$6,1               /* +0 */
	                                                  lqd $14,0($4)               /* +0 new */
	                                                  lqd $16,0($3)               /* +0 old */
	                                                  lqd $18,16($4)              /* +0 new */
	                                                  lqd $10,16($3)              /* +0 old */
	a $19,$4,$25                /* +0 */            ; hbrp
	a $21,$3,$25                /* +0 */
	mpyhh $20,$14,$9            /* +0 scaled */
	mpy $22,$14,$9              /* +0 scaled */
	rotmai $23,$16,-16          /* +0 even */
	xshw $24,$16                /* +1 odd */
	mpyhh $5,$18,$9             /* +0 scaled */
	mpy $6,$18,$9               /* +0 scaled */
	ai $11,$19,32               /* +0 */
	rotmai $26,$20,-15          /* +1 scaled */
	rotmai $27,$22,-15          /* +1 scaled */
	ai $12,$21,32               /* +0 */
	ai $4,$21,-16               /* +0 */
	a $3,$23,$26                /* +1 even */
	a $13,$24,$27               /* +1 odd */
	cgt $14,$3,$8               /* +1 outside__2 */
	sfi $15,$25,0               /* +0 */
	rotmai $16,$10,-16          /* +0 even */       ; hbrr .L1,.LmixVoice.loop
	cgt $17,$13,$8              /* +1 outside__4 */
	/* kernel */
.LmixVoice.loop:
	selb $18,$3,$8,$14          /* +2 even */
	xshw $19,$10                /* +1 odd */
	rotmai $20,$5,-15           /* +1 scaled */
	cgt $21,$7,$18              /* +2 outside__2 */ ; lqx $22,$15,$11             /* +0 new */
	selb $23,$13,$8,$17         /* +2 odd */
	rotmai $24,$6,-15           /* +1 scaled */
	cgt $25,$7,$23              /* +2 outside__4 */
	selb $26,$18,$7,$21         /* +2 even */
	selb $27,$23,$7,$25         /* +2 odd */        ; lqx $10,$15,$12             /* +0 old */
	mpyhh $5,$22,$9             /* +0 scaled */     ; lnop
	a $3,$16,$20                /* +1 even */       ; shufb $28,$26,$27,$2        /* +2 new */
	a $13,$19,$24               /* +1 odd */        ; lnop
	ai $15,$15,16               /* +2 */
	cgt $14,$3,$8               /* +1 outside__2 */
	rotmai $16,$10,-16          /* +0 even */       ; stqx $28,$15,$4             /* +2 */
	mpy $6,$22,$9               /* +0 scaled */     ; biz $15,$0                  /* +2 */
	cgt $17,$13,$8              /* +1 outside__4 */ ; .L1: br .LmixVoice.loop          /* +2 */
	.size	mixVoice,.-mixVoice

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x02031213,0x06071617,0x0a0b1a1b,0x0e0f1e1f
