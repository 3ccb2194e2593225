from benchmarks import growth, random_play, waits

for benchmark in (random_play, growth, waits):
    for line in benchmark.report():
        print(line, flush=True)
