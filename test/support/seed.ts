import fc from 'fast-check';

// The same cases on every run. PROPERTY_SEED and PROPERTY_RUNS explore others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 2027), numRuns: Number(process.env.PROPERTY_RUNS ?? 100) });
