from benchmarks import contact, growth, interruptions, random_play, waits

for benchmark in (random_play, growth, waits, contact, interruptions):
    for line in benchmark.report():
        print(line, flush=True)
