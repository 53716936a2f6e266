//! Tests of the rules and scenario files, run through the real schedule.
