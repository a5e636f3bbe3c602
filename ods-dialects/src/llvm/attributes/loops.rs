//! What a branch at the end of a loop asks of the optimiser. A `followup` annotates a loop that a
//! transformation leaves behind.

use ods_runtime::prelude::*;

use super::AccessGroupAttr;
use crate::llvm::constraints::{Flag, FusedLocation, TypedInteger};

records! {
    /// All that is asked for one loop.
    #[derive(Default)]
    #[ods(summary = "")]
    LoopAnnotationAttr = "loop_annotation" as "LoopAnnotationAttr", alias {
        disable_nonforced "disableNonforced": Option<Attribute> as Flag;
        vectorize "vectorize": Option<Attribute> as LoopVectorizeAttr;
        interleave "interleave": Option<Attribute> as LoopInterleaveAttr;
        unroll "unroll": Option<Attribute> as LoopUnrollAttr;
        unroll_and_jam "unrollAndJam": Option<Attribute> as LoopUnrollAndJamAttr;
        licm "licm": Option<Attribute> as LoopLicmAttr;
        distribute "distribute": Option<Attribute> as LoopDistributeAttr;
        pipeline "pipeline": Option<Attribute> as LoopPipelineAttr;
        peeled "peeled": Option<Attribute> as LoopPeeledAttr;
        unswitch "unswitch": Option<Attribute> as LoopUnswitchAttr;
        must_progress "mustProgress": Option<Attribute> as Flag;
        is_vectorized "isVectorized": Option<Attribute> as Flag;
        start_loc "startLoc": Option<Attribute> as FusedLocation;
        end_loc "endLoc": Option<Attribute> as FusedLocation;
        parallel_accesses "parallelAccesses": Vec<Attribute> as AccessGroupAttr = [];
    }

    /// Whether and how widely to vectorize.
    #[derive(Default)]
    LoopVectorizeAttr = "loop_vectorize" as "LoopVectorizeAttr", alias {
        disable "disable": Option<Attribute> as Flag;
        predicate_enable "predicateEnable": Option<Attribute> as Flag;
        scalable_enable "scalableEnable": Option<Attribute> as Flag;
        width "width": Option<Attribute> as TypedInteger;
        followup_vectorized "followupVectorized": Option<Attribute> as LoopAnnotationAttr;
        followup_epilogue "followupEpilogue": Option<Attribute> as LoopAnnotationAttr;
        followup_all "followupAll": Option<Attribute> as LoopAnnotationAttr;
    }

    /// How many iterations to interleave.
    LoopInterleaveAttr = "loop_interleave" as "LoopInterleaveAttr", alias {
        count "count": Attribute as TypedInteger;
    }

    /// Whether and how far to unroll.
    #[derive(Default)]
    LoopUnrollAttr = "loop_unroll" as "LoopUnrollAttr", alias {
        disable "disable": Option<Attribute> as Flag;
        count "count": Option<Attribute> as TypedInteger;
        runtime_disable "runtimeDisable": Option<Attribute> as Flag;
        full "full": Option<Attribute> as Flag;
        followup_unrolled "followupUnrolled": Option<Attribute> as LoopAnnotationAttr;
        followup_remainder "followupRemainder": Option<Attribute> as LoopAnnotationAttr;
        followup_all "followupAll": Option<Attribute> as LoopAnnotationAttr;
    }

    /// Whether to unroll an outer loop and fuse the copies of the inner one.
    #[derive(Default)]
    LoopUnrollAndJamAttr = "loop_unroll_and_jam" as "LoopUnrollAndJamAttr", alias {
        disable "disable": Option<Attribute> as Flag;
        count "count": Option<Attribute> as TypedInteger;
        followup_outer "followupOuter": Option<Attribute> as LoopAnnotationAttr;
        followup_inner "followupInner": Option<Attribute> as LoopAnnotationAttr;
        followup_remainder_outer "followupRemainderOuter": Option<Attribute> as LoopAnnotationAttr;
        followup_remainder_inner "followupRemainderInner": Option<Attribute> as LoopAnnotationAttr;
        followup_all "followupAll": Option<Attribute> as LoopAnnotationAttr;
    }

    /// Whether to move invariant code out of the loop.
    #[derive(Default)]
    LoopLicmAttr = "loop_licm" as "LoopLICMAttr", alias {
        disable "disable": Option<Attribute> as Flag;
        versioning_disable "versioningDisable": Option<Attribute> as Flag;
    }

    /// Whether to split the loop into several.
    #[derive(Default)]
    LoopDistributeAttr = "loop_distribute" as "LoopDistributeAttr", alias {
        disable "disable": Option<Attribute> as Flag;
        followup_coincident "followupCoincident": Option<Attribute> as LoopAnnotationAttr;
        followup_sequential "followupSequential": Option<Attribute> as LoopAnnotationAttr;
        followup_fallback "followupFallback": Option<Attribute> as LoopAnnotationAttr;
        followup_all "followupAll": Option<Attribute> as LoopAnnotationAttr;
    }

    /// Whether to overlap iterations, and how many cycles apart.
    #[derive(Default)]
    LoopPipelineAttr = "loop_pipeline" as "LoopPipelineAttr", alias {
        disable "disable": Option<Attribute> as Flag;
        initiation_interval "initiationinterval": Option<Attribute> as TypedInteger;
    }

    /// How many iterations have been peeled off already.
    LoopPeeledAttr = "loop_peeled" as "LoopPeeledAttr", alias {
        count "count": Option<Attribute> as TypedInteger;
    }

    /// Whether to move a condition out of the loop that is invariant only on some paths.
    LoopUnswitchAttr = "loop_unswitch" as "LoopUnswitchAttr", alias {
        partial_disable "partialDisable": Option<Attribute> as Flag;
    }
}
