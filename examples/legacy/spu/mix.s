	.file	"mix.spa"

	.section .text,"ax",@progbits
	.align	4

	.global	mixVoice
	.type	mixVoice,@function
mixVoice:
	ilh $10,515                 /* splat */         ; lqr $2,.LC0                 /* pack */
	il $7,-32768                /* quietest */      ; hbrp
	il $8,32767                 /* loudest */       ; shufb $9,$5,$5,$10          /* gain */
	                                                  biz $6,$0

	/* mixVoice/loop: 17 cycles a trip, bound 17 (even pipe), 3 stages, 16 registers, 172 bytes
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
	shli $21,$6,1               /* +0 */
	                                                  lqd $15,0($4)               /* +0 new */
	                                                  lqd $16,0($3)               /* +1 old */
	                                                  lqd $23,16($4)              /* +0 new */
	                                                  hbrp
	a $17,$4,$21                /* +0 */
	a $18,$3,$21                /* +0 */
	mpyhh $19,$15,$9            /* +0 scaled */
	mpy $20,$15,$9              /* +0 scaled */
	rotmai $24,$16,-16          /* +1 even */
	xshw $5,$16                 /* +1 odd */
	ai $10,$17,32               /* +0 */
	ai $11,$18,16               /* +0 */
	ai $6,$18,-16               /* +0 */
	rotmai $25,$19,-15          /* +1 scaled */
	rotmai $12,$20,-15          /* +1 scaled */
	sfi $13,$21,0               /* +0 */
	mpyhh $4,$23,$9             /* +0 scaled */
	mpy $3,$23,$9               /* +0 scaled */
	                                                  hbrr .L1,.LmixVoice.loop
	a $14,$24,$25               /* +1 even */
	/* kernel */
.LmixVoice.loop:
	a $15,$5,$12                /* +2 odd */
	cgt $16,$14,$8              /* +2 outside__2 */
	cgt $17,$15,$8              /* +2 outside__4 */
	selb $18,$14,$8,$16         /* +2 even */
	selb $19,$15,$8,$17         /* +2 odd */        ; lqx $20,$13,$10             /* +0 new */
	cgt $21,$7,$18              /* +2 outside__2 */ ; lqx $22,$13,$11             /* +1 old */
	cgt $23,$7,$19              /* +2 outside__4 */
	selb $24,$18,$7,$21         /* +2 even */
	selb $25,$19,$7,$23         /* +2 odd */
	rotmai $26,$4,-15           /* +1 scaled */
	mpyhh $4,$20,$9             /* +0 scaled */     ; shufb $27,$24,$25,$2        /* +2 new */
	rotmai $28,$22,-16          /* +1 even */       ; lnop
	ai $13,$13,16               /* +2 */
	rotmai $12,$3,-15           /* +1 scaled */
	xshw $5,$22                 /* +1 odd */        ; stqx $27,$13,$6             /* +2 */
	mpy $3,$20,$9               /* +0 scaled */     ; biz $13,$0                  /* +2 */
	a $14,$28,$26               /* +1 even */       ; .L1: br .LmixVoice.loop          /* +2 */
	.size	mixVoice,.-mixVoice

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x02031213,0x06071617,0x0a0b1a1b,0x0e0f1e1f
