from benchmarks import coach, contact, growth, interruptions, random_play, view_sizes, waits

for benchmark in (random_play, growth, waits, contact, interruptions, view_sizes, coach):
    for line in benchmark.report():
        print(line, flush=True)
