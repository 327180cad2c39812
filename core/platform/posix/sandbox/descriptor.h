#pragma once

#include <QtGlobal>

#include <array>
#include <fcntl.h>
#include <tuple>
#include <unistd.h>
#include <utility>

namespace patchbay {

/// Owns a file descriptor.
class Descriptor
{
public:
    Descriptor() = default;
    explicit Descriptor(int number)
        : m_number(number)
    {}
    Descriptor(Descriptor &&other) noexcept
        : m_number(std::exchange(other.m_number, -1))
    {}
    Descriptor &operator=(Descriptor &&other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor()
    {
        if (isOpen())
            ::close(m_number);
    }
    Q_DISABLE_COPY(Descriptor)

    int get() const { return m_number; }
    bool isOpen() const { return m_number >= 0; }

private:
    int m_number = -1;
};

/// Neither end is open if the system has none to give.
struct Pipe
{
    Pipe()
    {
        std::array ends{-1, -1};
        std::ignore = ::pipe2(ends.data(), O_CLOEXEC);
        readEnd = Descriptor(ends[0]);
        writeEnd = Descriptor(ends[1]);
    }

    Descriptor readEnd;
    Descriptor writeEnd;
};

} // namespace patchbay
