//! What a branch at the end of a loop asks of the optimiser. A `followup` annotates a loop that a
//! transformation leaves behind.

use ods_runtime::prelude::*;

use super::AccessGroupAttr;
use crate::llvm::constraints::{Flag, FusedLocation, TypedInteger};

records! {
    /// All that is asked for one loop.
    #[derive(Default)]
    #[ods(summary = "")]
    LoopAnnotationAttr = "loop_annotation" as "LoopAnnotationAttr", mnemonic_alias {
        disable_nonforced "disableNonforced": Option<Attribute> as Flag => "BoolAttr";
        vectorize "vectorize": Option<Attribute> as LoopVectorizeAttr => "LoopVectorizeAttr";
        interleave "interleave": Option<Attribute> as LoopInterleaveAttr => "LoopInterleaveAttr";
        unroll "unroll": Option<Attribute> as LoopUnrollAttr => "LoopUnrollAttr";
        unroll_and_jam "unrollAndJam": Option<Attribute> as LoopUnrollAndJamAttr => "LoopUnrollAndJamAttr";
        licm "licm": Option<Attribute> as LoopLicmAttr => "LoopLICMAttr";
        distribute "distribute": Option<Attribute> as LoopDistributeAttr => "LoopDistributeAttr";
        pipeline "pipeline": Option<Attribute> as LoopPipelineAttr => "LoopPipelineAttr";
        peeled "peeled": Option<Attribute> as LoopPeeledAttr => "LoopPeeledAttr";
        unswitch "unswitch": Option<Attribute> as LoopUnswitchAttr => "LoopUnswitchAttr";
        must_progress "mustProgress": Option<Attribute> as Flag => "BoolAttr";
        is_vectorized "isVectorized": Option<Attribute> as Flag => "BoolAttr";
        start_loc "startLoc": Option<Attribute> as FusedLocation => "FusedLoc";
        end_loc "endLoc": Option<Attribute> as FusedLocation => "FusedLoc";
        parallel_accesses "parallelAccesses": Vec<Attribute> as AccessGroupAttr = [] => "::llvm::ArrayRef<AccessGroupAttr>";
    }

    /// Whether and how widely to vectorize.
    #[derive(Default)]
    LoopVectorizeAttr = "loop_vectorize" as "LoopVectorizeAttr", mnemonic_alias {
        disable "disable": Option<Attribute> as Flag => "BoolAttr";
        predicate_enable "predicateEnable": Option<Attribute> as Flag => "BoolAttr";
        scalable_enable "scalableEnable": Option<Attribute> as Flag => "BoolAttr";
        width "width": Option<Attribute> as TypedInteger => "IntegerAttr";
        followup_vectorized "followupVectorized": Option<Attribute> as LoopAnnotationAttr => "LoopAnnotationAttr";
        followup_epilogue "followupEpilogue": Option<Attribute> as LoopAnnotationAttr => "LoopAnnotationAttr";
        followup_all "followupAll": Option<Attribute> as LoopAnnotationAttr => "LoopAnnotationAttr";
    }

    /// How many iterations to interleave.
    LoopInterleaveAttr = "loop_interleave" as "LoopInterleaveAttr", mnemonic_alias {
        count "count": Attribute as TypedInteger => "IntegerAttr";
    }

    /// Whether and how far to unroll.
    #[derive(Default)]
    LoopUnrollAttr = "loop_unroll" as "LoopUnrollAttr", mnemonic_alias {
        disable "disable": Option<Attribute> as Flag => "BoolAttr";
        count "count": Option<Attribute> as TypedInteger => "IntegerAttr";
        runtime_disable "runtimeDisable": Option<Attribute> as Flag => "BoolAttr";
        full "full": Option<Attribute> as Flag => "BoolAttr";
        followup_unrolled "followupUnrolled": Option<Attribute> as LoopAnnotationAttr => "LoopAnnotationAttr";
        followup_remainder "followupRemainder": Option<Attribute> as LoopAnnotationAttr => "LoopAnnotationAttr";
        followup_all "followupAll": Option<Attribute> as LoopAnnotationAttr => "LoopAnnotationAttr";
    }

    /// Whether to unroll an outer loop and fuse the copies of the inner one.
    #[derive(Default)]
    LoopUnrollAndJamAttr = "loop_unroll_and_jam" as "LoopUnrollAndJamAttr", mnemonic_alias {
        disable "disable": Option<Attribute> as Flag => "BoolAttr";
        count "count": Option<Attribute> as TypedInteger => "IntegerAttr";
        followup_outer "followupOuter": Option<Attribute> as LoopAnnotationAttr => "LoopAnnotationAttr";
        followup_inner "followupInner": Option<Attribute> as LoopAnnotationAttr => "LoopAnnotationAttr";
        followup_remainder_outer "followupRemainderOuter": Option<Attribute> as LoopAnnotationAttr => "LoopAnnotationAttr";
        followup_remainder_inner "followupRemainderInner": Option<Attribute> as LoopAnnotationAttr => "LoopAnnotationAttr";
        followup_all "followupAll": Option<Attribute> as LoopAnnotationAttr => "LoopAnnotationAttr";
    }

    /// Whether to move invariant code out of the loop.
    #[derive(Default)]
    LoopLicmAttr = "loop_licm" as "LoopLICMAttr", mnemonic_alias {
        disable "disable": Option<Attribute> as Flag => "BoolAttr";
        versioning_disable "versioningDisable": Option<Attribute> as Flag => "BoolAttr";
    }

    /// Whether to split the loop into several.
    #[derive(Default)]
    LoopDistributeAttr = "loop_distribute" as "LoopDistributeAttr", mnemonic_alias {
        disable "disable": Option<Attribute> as Flag => "BoolAttr";
        followup_coincident "followupCoincident": Option<Attribute> as LoopAnnotationAttr => "LoopAnnotationAttr";
        followup_sequential "followupSequential": Option<Attribute> as LoopAnnotationAttr => "LoopAnnotationAttr";
        followup_fallback "followupFallback": Option<Attribute> as LoopAnnotationAttr => "LoopAnnotationAttr";
        followup_all "followupAll": Option<Attribute> as LoopAnnotationAttr => "LoopAnnotationAttr";
    }

    /// Whether to overlap iterations, and how many cycles apart.
    #[derive(Default)]
    LoopPipelineAttr = "loop_pipeline" as "LoopPipelineAttr", mnemonic_alias {
        disable "disable": Option<Attribute> as Flag => "BoolAttr";
        initiation_interval "initiationinterval": Option<Attribute> as TypedInteger => "IntegerAttr";
    }

    /// How many iterations have been peeled off already.
    LoopPeeledAttr = "loop_peeled" as "LoopPeeledAttr", mnemonic_alias {
        count "count": Option<Attribute> as TypedInteger => "IntegerAttr";
    }

    /// Whether to move a condition out of the loop that is invariant only on some paths.
    LoopUnswitchAttr = "loop_unswitch" as "LoopUnswitchAttr", mnemonic_alias {
        partial_disable "partialDisable": Option<Attribute> as Flag => "BoolAttr";
    }
}
