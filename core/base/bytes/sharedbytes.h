#pragma once

#include <QByteArray>

namespace patchbay {

/// A part of a QByteArray that keeps the whole alive, so that taking a part copies nothing.
class SharedBytes
{
public:
    SharedBytes() = default;
    SharedBytes(QByteArray bytes)
        : m_whole(std::move(bytes))
        , m_view(m_whole)
    {}

    QByteArrayView view() const { return m_view; }
    qsizetype size() const { return m_view.size(); }
    /// `view` lies within this one.
    SharedBytes part(QByteArrayView view) const
    {
        SharedBytes part = *this;
        part.m_view = view;
        return part;
    }
    /// A copy, unless this is the whole.
    QByteArray toByteArray() const { return size() == m_whole.size() ? m_whole : m_view.toByteArray(); }

private:
    QByteArray m_whole;
    QByteArrayView m_view;
};

} // namespace patchbay
