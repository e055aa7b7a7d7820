#pragma once

#include <vector>

// There must be at least one sample.

namespace scarp::bench {

[[nodiscard]] double mean(const std::vector<double>& samples);

/// The value that `percent` of the samples are below, interpolated between the nearest two.
[[nodiscard]] double percentile(std::vector<double> samples, double percent);

[[nodiscard]] inline double median(const std::vector<double>& samples) {
    return percentile(samples, 50);
}

/// The times of a job that is repeated in each of several runs. Medians set aside a run that was disturbed.
class Timings {
public:
    void addRun(const std::vector<double>& micros) {
        means_.push_back(mean(micros));
        p99s_.push_back(percentile(micros, 99));
    }

    [[nodiscard]] double meanMicros() const { return median(means_); }
    [[nodiscard]] double p99Micros() const { return median(p99s_); }

private:
    std::vector<double> means_;
    std::vector<double> p99s_;
};

} // namespace scarp::bench
