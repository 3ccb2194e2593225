from benchmarks import coach, contact, growth, interruptions, random_play, waits

for benchmark in (random_play, growth, waits, contact, interruptions, coach):
    for line in benchmark.report():
        print(line, flush=True)
